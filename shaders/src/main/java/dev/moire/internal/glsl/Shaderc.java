package dev.moire.internal.glsl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compilation_status_success;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_into_spv;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_auto_bind_uniforms;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_auto_map_locations;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_generate_debug_info;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_suppress_warnings;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_target_env;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compiler_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_env_version_opengl_4_5;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_fragment_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_bytes;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_compilation_status;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_error_message;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_target_env_opengl;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_vertex_shader;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;

/** The calls of the shaderc library. It is given no way to read a file. */
final class Shaderc {
  /** What messages call the text. */
  static final String NAME = "shader";

  /** The part of a pipeline that a text is for. */
  enum Role {
    VERTEX,
    FRAGMENT
  }

  /** The SPIR-V of a text, or else the compiler's messages, one a line. */
  record Output(Optional<IntBuffer> words, String messages) {}

  static {
    // The default uses sun.misc.Unsafe, of which the JVM warns.
    Configuration.MEMORY_BACKEND.set(Configuration.MEMORY_BACKEND.get("ffm"));
  }

  /**
   * It serves all threads, and is never released: a new one takes 200 ms to read GLSL's built-ins.
   */
  private static final long COMPILER = shaderc_compiler_initialize();

  private Shaderc() {}

  static Output compile(String text, Role role) {

    long options = shaderc_compile_options_initialize();
    ByteBuffer source = MemoryUtil.memUTF8(text, false);
    ByteBuffer name = MemoryUtil.memUTF8(NAME);
    ByteBuffer entry = MemoryUtil.memUTF8("main");
    shaderc_compile_options_set_target_env(
        options, shaderc_target_env_opengl, shaderc_env_version_opengl_4_5);
    shaderc_compile_options_set_auto_bind_uniforms(options, true);
    shaderc_compile_options_set_auto_map_locations(options, true);
    shaderc_compile_options_set_generate_debug_info(options);
    shaderc_compile_options_set_suppress_warnings(options);
    int kind = role == Role.VERTEX ? shaderc_vertex_shader : shaderc_fragment_shader;
    long result = shaderc_compile_into_spv(COMPILER, source, kind, name, entry, options);
    try {
      if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
        return new Output(
            Optional.empty(), Objects.toString(shaderc_result_get_error_message(result), ""));
      }
      IntBuffer words =
          requireNonNull(shaderc_result_get_bytes(result))
              .order(ByteOrder.nativeOrder())
              .asIntBuffer();
      return new Output(Optional.of(IntBuffer.allocate(words.remaining()).put(words)), "");
    } finally {
      shaderc_result_release(result);
      List.of(source, name, entry).forEach(MemoryUtil::memFree);
      shaderc_compile_options_release(options);
    }
  }
}
