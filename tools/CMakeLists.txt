add_subdirectory(art)
add_subdirectory(books)
