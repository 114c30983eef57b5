package dev.moire.internal.imaging;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** An image could not be read, written or held in memory. The message is one line for the user. */
public final class ImageException extends RuntimeException {
  public ImageException(String message) {
    super(message);
  }

  public ImageException(String message, Throwable cause) {
    super(message, cause);
  }

  /** A failure as {@code name: cause}. */
  public static ImageException about(String name, Throwable cause) {
    return new ImageException(name + ": " + describe(cause), cause);
  }

  /** The cause in one line, without the file name that the JDK puts in its own messages. */
  public static String describe(Throwable cause) {
    String text =
        switch (cause) {
          case NoSuchFileException _ -> "no such file or folder";
          case AccessDeniedException _ -> "permission denied";
          case FileSystemException e -> e.getReason();
          case OutOfMemoryError _ -> "not enough memory";
          default -> cause.getMessage();
        };
    return text == null || text.isBlank()
        ? "input or output failed"
        : text.strip().replaceAll("\\s*\\R\\s*", "; ");
  }
}
