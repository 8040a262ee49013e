// Package ctext reads the text that `__intrinsic_asm` and `__requirePrelude` give to the C compiler.
package ctext

import (
	"slices"
	"strings"
)

// OtherLanguage returns "C++" or "LLVM IR" and what shows it, or empty strings for text that may be C.
// It knows only signs that are never C, so the C compiler has the last word.
func OtherLanguage(text string) (language, sign string) {
	list := tokens(text)
	at := func(i int) string {
		if i < 0 || i >= len(list) {
			return "\n"
		}
		return list[i]
	}
	for i, token := range list {
		before, after := at(i-1), at(i+1)
		switch {
		case token == "@", token == "$" && after[0] == '_', token == "%" && before == "\n" && at(i+2) == "=":
			return "LLVM IR", token + strings.TrimSpace(after)
		case before == "\n" && isInstruction(token) && (after == "$" || after == "%" || isLLVMType(after)):
			return "LLVM IR", token + " " + after
		case token == "include" && before == "#" && after == "<" && at(i+3) == ">":
			return "C++", "#include <" + at(i+2) + ">"
		case token == ":" && after == ":" && isWord(before) && isWord(at(i+2)):
			return "C++", before + "::" + at(i+2)
		case after == "<" && (token == "template" || strings.HasSuffix(token, "_cast") && isCastKind(token)):
			return "C++", token + "<"
		case token == "extern" && strings.HasPrefix(after, `"`), token == "using" && after == "namespace",
			(token == "namespace" || token == "class") && isWord(after) && at(i+2) == "{", token == "new" && isWord(after):
			return "C++", token + " " + after
		}
	}
	return "", ""
}

func isInstruction(word string) bool {
	return slices.Contains([]string{"ret", "call", "store", "br", "declare", "define", "tail"}, word)
}

func isLLVMType(word string) bool {
	return slices.Contains([]string{"void", "ptr", "i1", "i8", "i16", "i32", "i64", "half", "float", "double", "call"}, word)
}

func isCastKind(word string) bool {
	return slices.Contains([]string{"static_cast", "reinterpret_cast", "const_cast", "dynamic_cast"}, word)
}

func isWord(token string) bool { return wordLength(token) > 0 }

func wordLength(text string) int {
	n := 0
	for n < len(text) && (text[n] == '_' || text[n]-'0' < 10 || (text[n]|0x20)-'a' < 26) {
		n++
	}
	return n
}

// tokens splits text into words, quoted literals, line breaks and single other characters. It drops blanks,
// comments, and the lines that only a C++ compiler would see.
func tokens(text string) (list []string) {
	for text != "" {
		n := max(wordLength(text), 1)
		switch {
		case text[0] == ' ' || text[0] == '\t' || text[0] == '\r':
		case strings.HasPrefix(text, "//"):
			n = until(text, "\n")
		case strings.HasPrefix(text, "/*"):
			n = min(until(text, "*/")+2, len(text))
		case strings.HasPrefix(text, "#ifdef __cplusplus"):
			n = min(until(text, "#endif"), until(text, "#else"))
		default:
			if text[0] == '"' || text[0] == '\'' {
				n = quotedLength(text)
			}
			list = append(list, text[:n])
		}
		text = text[n:]
	}
	return list
}

func until(text, end string) int {
	before, _, _ := strings.Cut(text, end)
	return len(before)
}

func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[0]:
			return i + 1
		}
	}
	return len(text)
}
