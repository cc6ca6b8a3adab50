/* The streams as they were before namespaces. fstream.h and iomanip.h are this too. */
#pragma once
#include <fstream>
#include <iomanip>
#include <iostream>
using namespace std;

/* A file that is opened for reading too must exist. */
#define nocreate in
