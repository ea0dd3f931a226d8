//go:build !unix

package main

import "errors"

func shoot(string, string) (*film, error) {
	return nil, errors.New("the picture needs a Unix pseudo-terminal")
}
