<#-- The texts in licences/ that cover each group of jars. A group that is missing here fails the build. -->
<#assign texts = {
  "com.formdev": ["Apache-2.0", "Inter", "JetBrains-Mono"],
  "com.github.wendykierp": ["JTransforms"],
  "com.google.code.gson": ["Apache-2.0"],
  "com.google.errorprone": ["Apache-2.0"],
  "info.picocli": ["Apache-2.0"],
  "io.github.mkpaz": ["AtlantaFX"],
  "org.antlr": ["ANTLR"],
  "org.apache.commons": ["Commons-Math"],
  "org.bytedeco": ["Apache-2.0"],
  "org.commonmark": ["commonmark"],
  "org.fxmisc.flowless": ["Flowless"],
  "org.fxmisc.richtext": ["RichTextFX"],
  "org.fxmisc.undo": ["UndoFX"],
  "org.fxmisc.wellbehaved": ["WellBehavedFX"],
  "org.jspecify": ["Apache-2.0"],
  "org.kordamp.ikonli": ["Apache-2.0", "Feather"],
  "org.lwjgl": ["LWJGL", "libffi", "liburing"],
  "org.openjfx": ["JavaFX", "JavaFX-notices"],
  "org.reactfx": ["ReactFX"],
  "org.visnow": ["JLargeArrays"]
}>
Moire is distributed with the work of others, under these licences. None of them is Moire's own.

Java runtime (runtime/)
  OpenJDK: GNU General Public License, version 2, with the Classpath Exception.
  Its licences and notices are in runtime/legal, and runtime/release names its version.

LLVM (lib/native)
  Apache License 2.0 with LLVM Exceptions: licences/LLVM.txt

Microsoft's Visual C++ runtime (lib/native, on Windows only)
  The redistributable libraries that JavaCPP brings, under Microsoft's licence terms for them.

libjpeg-turbo (lib/native, except on Windows)
  The IJG License and the Modified BSD License: licences/libjpeg-turbo.txt
  This software is based in part on the work of the Independent JPEG Group.

Shaderc, with SPIRV-Tools and glslang (in the lwjgl-shaderc jars)
  licences/Apache-2.0.txt, licences/glslang.txt

The editor's fonts and icons (in the flatlaf-fonts and ikonli-feather jars)
  Inter and JetBrains Mono: SIL Open Font License 1.1. Feather: MIT License.

Noise gradients
  The table of libnoise, which Jason Bevins placed in the public domain.

Java libraries (lib/cli, lib/gui), as each describes itself. The jars are unchanged.
<#list dependencyMap as entry>
<#assign library = entry.getKey()>

${library.groupId}:${library.artifactId}:${library.version}
<#if library.url??>
  ${library.url}
</#if>
<#list library.licenses as licence>
  ${licence.name}
</#list>
  Text: <#list texts[library.groupId] as text>licences/${text}.txt<#sep>, </#list>
</#list>
