add_subdirectory(sounds)
add_subdirectory(art)
add_subdirectory(books)
add_subdirectory(bench)
