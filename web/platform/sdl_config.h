// Included before each SDL source: Emscripten's configuration, less what the page never uses.
#include "SDL_config_emscripten.h"

#undef SDL_AUDIO_DRIVER_DISK
#undef SDL_AUDIO_DRIVER_DUMMY
#undef SDL_AUDIO_DRIVER_EMSCRIPTEN
#undef SDL_FILESYSTEM_EMSCRIPTEN
#undef SDL_JOYSTICK_EMSCRIPTEN
#undef SDL_LOADSO_DLOPEN
#undef SDL_POWER_EMSCRIPTEN
#undef SDL_SENSOR_DUMMY
#undef HAVE_SIGACTION
#undef HAVE_SIGNAL_H

#define SDL_AUDIO_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_LOADSO_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_TIMERS_DISABLED 1
#undef SDL_TIMER_UNIX

#define SDL_HAVE_BLIT_0 0
#define SDL_HAVE_BLIT_1 0
#define SDL_HAVE_BLIT_A 0
#define SDL_HAVE_BLIT_AUTO 0
#define SDL_HAVE_BLIT_N 0
#define SDL_HAVE_RLE 0
#define SDL_HAVE_YUV 0
