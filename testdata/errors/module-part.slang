// A part of a module is not a program.

implementing vault; // error: E30503
