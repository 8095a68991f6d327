// For tests in which a public Python library reads what we write.
#pragma once

// The path of a Python that can run this import, which the caller frees. Else the test is skipped.
char *need_python_with(const char *import, const char *reason_to_skip);
