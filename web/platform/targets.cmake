# SDL's own CMake spends minutes on checks under Emscripten, so its video and render parts are listed here.
# sdl/left_out.cpp says why some are filtered out.
set(sdl_patterns *.c atomic/*.c cpuinfo/*.c events/*.c file/*.c loadso/dummy/*.c render/*.c render/opengles2/*.c
  render/software/*.c stdlib/*.c thread/*.c thread/generic/*.c timer/*.c timer/dummy/*.c video/*.c video/emscripten/*.c)
list(TRANSFORM sdl_patterns PREPEND "${sdl2_SOURCE_DIR}/src/")
file(GLOB sdl_sources ${sdl_patterns})
list(FILTER sdl_sources EXCLUDE REGEX "SDL_(emscripten(events|mouse)|(blend|draw)(line|point|fillrect))\\.c$")
add_library(sdl2 STATIC ${sdl_sources})
target_include_directories(sdl2 SYSTEM PUBLIC "${sdl2_SOURCE_DIR}/include")
target_compile_options(sdl2 PRIVATE -w -fwrapv-pointer "SHELL:-include ${CMAKE_CURRENT_LIST_DIR}/sdl/config.h")
target_compile_definitions(sdl2 PRIVATE __SDL_NOGETPROCADDR__ eglGetProcAddress=hopfield_no_gl_lookup)
set_source_files_properties("${sdl2_SOURCE_DIR}/src/render/software/SDL_triangle.c"
  "${sdl2_SOURCE_DIR}/src/video/SDL_fillrect.c" PROPERTIES COMPILE_OPTIONS -O2)

hopfield_sources(platform_sources platform)
add_executable(hopfield_page ${platform_sources} bridge/wire.cpp)
hopfield_target(hopfield_page)
set_target_properties(hopfield_page PROPERTIES OUTPUT_NAME page SUFFIX .cjs)
target_link_libraries(hopfield_page PRIVATE hopfield_ui sdl2)
target_link_options(hopfield_page PRIVATE ${wasm_link_options}
  -sINITIAL_MEMORY=32MB -sMODULARIZE -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,onAbort -sEXPORTED_RUNTIME_METHODS=wasmMemory
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_TRACK_ERRORS=0 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0)
