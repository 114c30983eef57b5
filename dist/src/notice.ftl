Moire is distributed with the work of others, under these licences.

Java runtime (runtime/)
  OpenJDK: GNU General Public License, version 2, with the Classpath Exception.
  Its licences and notices are in runtime/legal, and runtime/release names its version.

LLVM (lib/native)
  Apache License 2.0 with LLVM Exceptions, https://llvm.org/LICENSE.txt

libjpeg-turbo (lib/native, except on Windows)
  The IJG License and the Modified BSD License, https://libjpeg-turbo.org/About/License
  This software is based in part on the work of the Independent JPEG Group.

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
  ${licence.name}<#if licence.url??>, ${licence.url}</#if>
</#list>
</#list>
