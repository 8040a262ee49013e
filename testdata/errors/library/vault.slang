module vault;

import detail;
public struct Vault { public int label; int combination; }
[sealed] public struct Sealed {}
void internalHelper() {}
