reef_test(text)
reef_test(files)
reef_test(values)
reef_test(queue)
