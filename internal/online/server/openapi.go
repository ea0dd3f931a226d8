package server

import _ "embed"

// openAPIDocument describes every route. The tests hold real replies to it.
//
//go:embed openapi.json
var openAPIDocument []byte
