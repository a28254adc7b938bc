reef_test(documents USES ui_documents test_encoded)
