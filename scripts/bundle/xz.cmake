# Compresses the file `input` into `output`. CMake holds an xz encoder, so every machine that can build has one.
# Higher levels only enlarge the dictionary, which the page must allocate, beyond the size of the wasm.
file(ARCHIVE_CREATE OUTPUT "${output}" PATHS "${input}" FORMAT raw COMPRESSION XZ COMPRESSION_LEVEL 6)
