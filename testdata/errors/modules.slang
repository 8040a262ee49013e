// Files that cannot be included or imported as asked.

module modules;
__include library.loose; // error: E30500
__include library.detail; // error: E30501
__include library.part; // error: E30502
import modules; // error: E38200
