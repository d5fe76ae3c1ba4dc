# Sets footwork_glm to the target that gives glm's headers. From glm 1.0 on, glm::glm may be a compiled library.
if(TARGET glm::glm-header-only)
  set(footwork_glm glm::glm-header-only)
else()
  set(footwork_glm glm::glm)
endif()
