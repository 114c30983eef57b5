/**
 * The code editor. It takes the selected script with its diagnostics, and gives it the user's
 * edits; what it knows of the language comes from the compiler's lexer and declarations.
 */
@NullMarked
package dev.moire.internal.gui.code;

import org.jspecify.annotations.NullMarked;
