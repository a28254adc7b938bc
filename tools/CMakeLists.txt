add_subdirectory(art)
add_subdirectory(bench)
add_subdirectory(books)
add_subdirectory(pack)
