// Each fault gives one diagnostic, and parsing goes on after it.
int broken( { return 0; }                          // E20002
}                                                  // E20001
struct S { int a; @ int b; int c d; }              // E20001 E20001
struct P { property int p { got; set; } }          // E20001
enum E { A B }                                     // E20001
enum class { A }                                   // E32001
typedef int;                                       // E20001
import a.;                                         // E20001
using A = B;                                       // E20001
void early(); {}                                   // E20102
void reference(int& a) {}                          // E20002
int operator+ = 1;                                 // E20020
int operator[](int i);                             // E20008
const int* pointer;                                // E20017
G<const int> a; G<volatile int> b;                 // E20018 E20019
extension<A = int> A {}                            // E20104
void left() where N == countof(P) {}               // E30437
void equal() where countof(P) >= N {}              // E30436
void bare() where A {}                             // E20001
[1] void attributed() {}                           // E20001
void open() { int a = 1; // the end of the file:   // E20001