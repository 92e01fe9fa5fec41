# A script: copies the pages of DOCS to DESTINATION. The rest of the source is not
# installed, so a link that leads there becomes its text and the file's path in the source.
file(GLOB pages RELATIVE ${DOCS} ${DOCS}/*.md)
foreach(page IN LISTS pages)
  file(READ ${DOCS}/${page} text)
  string(REGEX REPLACE "!?\\[([^]]*)\\]\\(\\.\\./([^)#]*)[^)]*\\)" "\\1 (`\\2` in the source)"
    text "${text}")
  file(WRITE ${DESTINATION}/${page} "${text}")
endforeach()
