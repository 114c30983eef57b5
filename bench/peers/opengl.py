"""Just enough of OpenGL, through surfaceless EGL, to draw fragment shaders into textures."""

import ctypes
from collections.abc import Sequence
from ctypes import byref, c_char_p, c_float, c_int, c_uint, c_void_p
from dataclasses import dataclass

SURFACELESS, OPENGL_API = 0x31DD, 0x30A2
TEXTURE_2D, TEXTURE0, FRAMEBUFFER, COLOR_ATTACHMENT0 = 0x0DE1, 0x84C0, 0x8D40, 0x8CE0
RGBA, RGBA8, RGBA32F, UNSIGNED_BYTE = 0x1908, 0x8058, 0x8814, 0x1401
MAG_FILTER, MIN_FILTER, WRAP_S, WRAP_T = 0x2800, 0x2801, 0x2802, 0x2803
LINEAR, REPEAT, CLAMP_TO_EDGE = 0x2601, 0x2901, 0x812F
FRAGMENT_SHADER, VERTEX_SHADER, COMPILE_STATUS, LINK_STATUS = 0x8B30, 0x8B31, 0x8B81, 0x8B82
ACTIVE_UNIFORMS, TRIANGLE_STRIP, FLOAT, COLOR_BUFFER_BIT = 0x8B86, 5, 0x1406, 0x4000
VERSION = 0x1F02
FLOAT_TYPES = {0x1406: 1, 0x8B50: 2, 0x8B51: 3, 0x8B52: 4}
INT_TYPES = {0x1404: 1, 0x8B53: 2, 0x8B54: 3, 0x8B55: 4, 0x8B56: 1}
CORNERS = (c_float * 8)(-1, -1, 1, -1, -1, 1, 1, 1)


class ShaderError(Exception):
    """The driver refused a shader."""


@dataclass(frozen=True)
class Texture:
    name: int
    width: int
    height: int


Uniform = Sequence[float] | Texture


class Context:
    """The one context of this process. Rows of pixels run from the bottom up."""

    def __init__(self) -> None:
        self.egl = ctypes.CDLL("libEGL.so.1")
        self.egl.eglGetProcAddress.restype = c_void_p
        self.egl.eglGetPlatformDisplay.restype = c_void_p
        self.egl.eglCreateContext.restype = c_void_p
        display = c_void_p(self.egl.eglGetPlatformDisplay(SURFACELESS, None, None))
        self.egl.eglInitialize(display, None, None)
        self.egl.eglBindAPI(OPENGL_API)
        context = c_void_p(self.egl.eglCreateContext(display, None, None, None))
        if not context or not self.egl.eglMakeCurrent(display, None, None, context):
            raise OSError("EGL gave no OpenGL context")
        self.call("BindFramebuffer", FRAMEBUFFER, self.generate("Framebuffers"))
        self.call("VertexAttribPointer", 0, 2, FLOAT, 0, 0, CORNERS)
        self.call("EnableVertexAttribArray", 0)

    def call(self, name: str, *arguments: object, result: type[c_int | c_void_p] = c_int) -> int:
        address = self.egl.eglGetProcAddress(f"gl{name}".encode())
        return int(ctypes.CFUNCTYPE(result)(address)(*arguments))

    def generate(self, kind: str) -> int:
        name = c_uint()
        self.call(f"Gen{kind}", 1, byref(name))
        return name.value

    def describe(self) -> str:
        """The version of Mesa."""
        version = ctypes.string_at(self.call("GetString", VERSION, result=c_void_p)).decode()
        return version.rpartition(") ")[2]

    def texture(
        self, width: int, height: int, pixels: bytes, wrap: int, layout: int = RGBA8
    ) -> Texture:
        name = self.generate("Textures")
        self.call("BindTexture", TEXTURE_2D, name)
        self.call(
            "TexImage2D", TEXTURE_2D, 0, layout, width, height, 0, RGBA, UNSIGNED_BYTE, pixels
        )
        settings = {MAG_FILTER: LINEAR, MIN_FILTER: LINEAR, WRAP_S: wrap, WRAP_T: wrap}
        for key, value in settings.items():
            self.call("TexParameteri", TEXTURE_2D, key, value)
        return Texture(name, width, height)

    def program(self, vertex: str, fragment: str) -> int:
        """Links two shaders. The vertex shader gets each corner as `corner`."""
        program = self.call("CreateProgram")
        for kind, text in ((VERTEX_SHADER, vertex), (FRAGMENT_SHADER, fragment)):
            shader = self.call("CreateShader", kind)
            self.call("ShaderSource", shader, 1, byref(c_char_p(text.encode())), None)
            self.call("CompileShader", shader)
            self.require("Shader", shader, COMPILE_STATUS)
            self.call("AttachShader", program, shader)
        self.call("BindAttribLocation", program, 0, b"corner")
        self.call("LinkProgram", program)
        self.require("Program", program, LINK_STATUS)
        return program

    def require(self, kind: str, name: int, status: int) -> None:
        passed = c_int()
        self.call(f"Get{kind}iv", name, status, byref(passed))
        if not passed.value:
            log = ctypes.create_string_buffer(2000)
            self.call(f"Get{kind}InfoLog", name, len(log), None, log)
            raise ShaderError(log.value.decode(errors="replace"))

    def bind(self, program: int, uniforms: dict[str, Uniform], target: Texture) -> None:
        """Prepares to draw. One number fills a whole vector."""
        self.call("UseProgram", program)
        count, size, kind = c_int(), c_int(), c_uint()
        name = ctypes.create_string_buffer(200)
        self.call("GetProgramiv", program, ACTIVE_UNIFORMS, byref(count))
        unit = 0
        for index in range(count.value):
            self.call(
                "GetActiveUniform", program, index, len(name), None, byref(size), byref(kind), name
            )
            value = uniforms.get(name.value.decode())
            place = self.call("GetUniformLocation", program, name)
            if isinstance(value, Texture):
                unit += 1
                self.call("ActiveTexture", TEXTURE0 + unit)
                self.call("BindTexture", TEXTURE_2D, value.name)
                self.call("Uniform1i", place, unit)
            elif value and kind.value in FLOAT_TYPES:
                floats = (c_float * (16 * len(value)))(*list(value) * 16)
                self.call(f"Uniform{FLOAT_TYPES[kind.value]}fv", place, size.value, floats)
            elif value:
                ints = (c_int * (4 * len(value)))(*[int(number) for number in value] * 4)
                self.call(f"Uniform{INT_TYPES[kind.value]}iv", place, 1, ints)
        self.call("ActiveTexture", TEXTURE0)
        self.call("FramebufferTexture", FRAMEBUFFER, COLOR_ATTACHMENT0, target.name, 0)
        self.call("Viewport", 0, 0, target.width, target.height)

    def draw(self) -> None:
        self.call("DrawArrays", TRIANGLE_STRIP, 0, 4)
        self.call("Finish")

    def read(self, target: Texture) -> bytes:
        pixels = ctypes.create_string_buffer(4 * target.width * target.height)
        self.call("ReadPixels", 0, 0, target.width, target.height, RGBA, UNSIGNED_BYTE, pixels)
        return pixels.raw
