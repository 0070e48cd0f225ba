// Stands in for the parts of SDL that targets.cmake leaves out.
#include <SDL.h>

extern "C" {

// SDL's own listeners cancel Tab, the wheel and touches for the whole window (SDL issue 10292).
// The mirror's native controls take all input instead.
void Emscripten_RegisterEventHandlers(void* /*window*/) {}
void Emscripten_UnregisterEventHandlers(void* /*window*/) {}
void Emscripten_InitMouse() {}
void Emscripten_FiniMouse() {}
bool Emscripten_HandleCanvasResize(int /*type*/, const void* /*reserved*/, void* /*window*/) { return false; }

// The renderer's WebGL calls are linked directly; looking them up by name would link every one there is.
void* hopfield_no_gl_lookup(const char* /*name*/) { return nullptr; }

// ImGui draws only triangles, so the software renderer needs no lines or points.
int SDL_DrawLines(SDL_Surface*, const SDL_Point*, int, Uint32) { return -1; }
int SDL_DrawPoints(SDL_Surface*, const SDL_Point*, int, Uint32) { return -1; }
int SDL_BlendLines(SDL_Surface*, const SDL_Point*, int, SDL_BlendMode, Uint8, Uint8, Uint8, Uint8) { return -1; }
int SDL_BlendPoints(SDL_Surface*, const SDL_Point*, int, SDL_BlendMode, Uint8, Uint8, Uint8, Uint8) { return -1; }

// Pairs of triangles that make a rectangle come here. Our colours are opaque, so a plain fill is right, and quicker.
int SDL_BlendFillRects(SDL_Surface* surface, const SDL_Rect* rects, int count, SDL_BlendMode /*mode*/, Uint8 red,
                       Uint8 green, Uint8 blue, Uint8 /*alpha*/) {
  return SDL_FillRects(surface, rects, count, SDL_MapRGB(surface->format, red, green, blue));
}
}
