/* Stands in for the headers that Visual Studio puts in a new project, such as "stdafx.h" and "pch.h". */

#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
#include <iostream>
#endif
