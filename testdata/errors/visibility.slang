// Declarations used from where they cannot be seen.

module visibility;
import library.vault;
struct Hidden {}
public Hidden leak(); // error: E30604
struct Inner { public int field; } // error: E30601
struct Safe { private int code; private void open() {} }
struct FromSealed : Sealed {} // error: E30830 // warning: E30816
struct FromClosed : Vault {} // error: E30831 // warning: E30816

void use(Safe safe, Vault vault)
{
    int a = safe.code; // error: E30600 private
    safe.open(); // error: E30600
    int b = vault.combination; // error: E30600 internal
    internalHelper(); // error: E30600
    int c = notExported; // error: E30015
    int d = vault.label;
}
