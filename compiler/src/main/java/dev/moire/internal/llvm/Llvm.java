package dev.moire.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMDisposeErrorMessage;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeMessage;
import static org.bytedeco.llvm.global.LLVM.LLVMGetErrorMessage;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeAArch64AsmPrinter;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeAArch64Target;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeAArch64TargetInfo;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeAArch64TargetMC;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86AsmPrinter;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86Target;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86TargetInfo;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86TargetMC;

import java.nio.charset.StandardCharsets;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.llvm.LLVM.LLVMErrorRef;
import org.jspecify.annotations.Nullable;

/** The LLVM library itself. */
public final class Llvm {
  private static boolean loaded;

  private Llvm() {}

  /** Loads the library and the code generators of both architectures, the first time. */
  public static void load() {
    load(() -> {});
  }

  /** The same, after a preparation that runs only if nothing has been loaded yet. */
  public static synchronized void load(Runnable preparation) {
    if (loaded) {
      return;
    }
    preparation.run();
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86Target();
    LLVMInitializeX86TargetMC();
    LLVMInitializeX86AsmPrinter();
    LLVMInitializeAArch64TargetInfo();
    LLVMInitializeAArch64Target();
    LLVMInitializeAArch64TargetMC();
    LLVMInitializeAArch64AsmPrinter();
    loaded = true;
  }

  /** The text of a message that LLVM allocated, which is freed. */
  public static String take(BytePointer message) {
    if (message.isNull()) {
      return "";
    }
    String text = message.getString(StandardCharsets.UTF_8);
    LLVMDisposeMessage(message);
    return text;
  }

  /** Throws if a call gave an error, which is a fault of the compiler or its installation. */
  public static void check(@Nullable LLVMErrorRef error) {
    if (error != null && !error.isNull()) {
      BytePointer message = LLVMGetErrorMessage(error);
      String text = message.getString(StandardCharsets.UTF_8);
      LLVMDisposeErrorMessage(message);
      throw new IllegalStateException("LLVM failed: " + text);
    }
  }
}
