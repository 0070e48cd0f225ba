// Stands in for SDL's own listeners, which cancel Tab, the wheel and touches for the whole window
// (SDL issue 10292). The mirror's native controls take all input instead.
extern "C" {
void Emscripten_RegisterEventHandlers(void* /*window*/) {}
void Emscripten_UnregisterEventHandlers(void* /*window*/) {}
void Emscripten_InitMouse() {}
void Emscripten_FiniMouse() {}
bool Emscripten_HandleCanvasResize(int /*type*/, const void* /*reserved*/, void* /*window*/) { return false; }
}
