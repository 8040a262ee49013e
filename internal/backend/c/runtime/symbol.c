/* A linker name is given apart from the C name, so it cannot clash with a declaration in a header. */
#define SL_QUOTE(text) #text
#define SL_EXPAND(text) SL_QUOTE(text)
#define SL_SYMBOL(name) __asm__(SL_EXPAND(__USER_LABEL_PREFIX__) name)
