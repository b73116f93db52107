# Gives the programs their icon, their version, and a manifest that makes narrow arguments and paths UTF-8.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(logo "${PROJECT_SOURCE_DIR}/data/desktop/chariot.svg")
set(icon "${PROJECT_BINARY_DIR}/chariot.ico")
set(pictures "")
foreach(size 16 32 48 256)
  add_custom_command(OUTPUT icon-${size}.png COMMAND "${RSVG_CONVERT}" -w ${size} -h ${size} -o icon-${size}.png "${logo}"
                     DEPENDS "${logo}" VERBATIM)
  list(APPEND pictures icon-${size}.png)
endforeach()
add_custom_command(OUTPUT "${icon}" COMMAND "${ICOTOOL}" --create -o "${icon}" ${pictures} DEPENDS ${pictures} VERBATIM)

set(manifest "${CMAKE_CURRENT_LIST_DIR}/chariot.manifest")
configure_file("${CMAKE_CURRENT_LIST_DIR}/chariot.rc.in" chariot.rc @ONLY)
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/chariot.rc" PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
add_library(chariot-resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/chariot.rc")
foreach(program chariot chariot-designer)
  target_link_libraries(${program} PRIVATE chariot-resources)
endforeach()
set_source_files_properties(cli/console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
