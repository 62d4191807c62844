// What the judges put before a function in C++. Build copies this to JudgeHarness.h.
#include <bits/stdc++.h>
using namespace std;
