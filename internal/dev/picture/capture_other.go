//go:build !unix

package main

import "errors"

func capture(string, string) (*screen, error) {
	return nil, errors.New("the picture needs a Unix pseudo-terminal")
}
