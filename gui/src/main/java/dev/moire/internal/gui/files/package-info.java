/**
 * Opening, saving and exporting. It takes the user's files and answers, and gives changes to the
 * document and files on disk, through the same job code as the command line.
 */
@NullMarked
package dev.moire.internal.gui.files;

import org.jspecify.annotations.NullMarked;
