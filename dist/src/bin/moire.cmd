@echo off
rem Runs Moire from an unpacked archive, on the Java runtime beside it.
setlocal
set "root=%~dp0.."
set "jars=%root%\lib\cli\*"
set "mode=-Djava.awt.headless=true"
if "%~1"=="gui" set "jars=%jars%;%root%\lib\gui\*"
if "%~1"=="gui" set "mode="
rem JDK 25.0.3's second compiler can crash in ReduceAllocationMerges.
"%root%\runtime\bin\java.exe" --enable-native-access=ALL-UNNAMED -XX:MaxRAMPercentage=70 %mode% ^
  -XX:+UnlockDiagnosticVMOptions -XX:-ReduceAllocationMerges "-Dmoire.home=%root%" ^
  "-Djava.library.path=%root%\lib\native" -cp "%jars%" %MOIRE_JAVA_OPTIONS% ^
  dev.moire.internal.cli.Main %*
exit /b %errorlevel%
