package bindgen

import "errors"

func (s *speller) definition(*entity) (string, error) {
	return "", errors.New("it is a macro or an inline function")
}

func (s *speller) aggregateConstant(*entity) (string, error) {
	return "", errors.New("it is an array or a struct")
}
