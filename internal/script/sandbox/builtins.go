package sandbox

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// maxRange is the length of the longest range. A longer one could not be looped over.
const maxRange = maxStepsPerCall

// cheap lists the built-in functions and methods that neither build much nor look inside values.
var cheap = []string{"abs", "append", "bool", "chr", "clear", "float", "hasattr", "len", "ord", "popitem", "type"}

// methodNames holds the methods that need the guard.
var methodNames = func() map[string]bool {
	names := map[string]bool{}
	for _, v := range []starlark.HasAttrs{starlark.String(""), starlark.Bytes(""), new(starlark.List), new(starlark.Dict), new(starlark.Set)} {
		for _, name := range v.AttrNames() {
			names[name] = !slices.Contains(cheap, name)
		}
	}
	return names
}()

// wrap puts a built-in function or method under guard, and leaves any other value as it is.
func (g *guard) wrap(v starlark.Value) starlark.Value {
	inner, ok := v.(*starlark.Builtin)
	if !ok || slices.Contains(cheap, inner.Name()) {
		return v
	}
	outer := starlark.NewBuiltin(inner.Name(), func(t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		if err := g.allowCall(inner, args, kwargs); err != nil {
			return nil, err
		}
		result, err := inner.CallInternal(t, args, kwargs)
		if err != nil {
			return nil, err
		}
		return g.chargeResult(inner.Name(), result)
	})
	if inner.Receiver() != nil {
		return outer.BindReceiver(inner.Receiver())
	}
	return outer
}

// chargeResult charges for what a built-in function has returned.
func (g *guard) chargeResult(name string, result starlark.Value) (starlark.Value, error) {
	switch name {
	case "getattr":
		return g.wrap(result), nil
	case "range":
		if n := starlark.Len(result); n < 0 || n > maxRange {
			return nil, ErrEndless
		}
		return result, nil
	case "get", "pop", "setdefault", "min", "max": // These build nothing.
		return result, nil
	}
	return g.chargeBuilt(result)
}

// allowCall refuses a call that would build or read too much, before it starts.
func (g *guard) allowCall(fn *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) error {
	for _, kwarg := range kwargs {
		args = append(slices.Clip(args), kwarg[1])
	}
	if s, ok := fn.Receiver().(starlark.String); ok {
		return g.charge(stringMethodSize(fn.Name(), string(s), args))
	}
	size := 0
	for _, arg := range args {
		switch fn.Name() {
		case "list", "tuple", "reversed", "extend":
			size += listSize(arg)
		case "enumerate", "zip":
			size += times(listSize(arg), 4)
		case "set", "dict", "update", "union", "symmetric_difference":
			size += times(listSize(arg), entrySize/wordSize) + weight(arg, 0, maxValueBytes)
		case "str", "repr", "print", "fail", "sorted", "bytes":
			size += weight(arg, 0, maxValueBytes)
		case "int":
			if s, ok := arg.(starlark.String); ok && len(s) > maxNumberBits {
				return errNumber
			}
		default:
			if err := checkWeight(arg); err != nil {
				return err
			}
		}
		size = min(size, maxValueBytes+1)
	}
	return g.charge(size)
}

// stringMethodSize bounds the result of the methods that can outgrow their string.
func stringMethodSize(name, s string, args starlark.Tuple) int {
	arg := func(i int) string {
		if i >= len(args) {
			return ""
		}
		word, _ := starlark.AsString(args[i])
		return word
	}
	switch name {
	case "join":
		if len(args) == 1 {
			return times(len(s), listSize(args[0])/wordSize) + weight(args, 0, maxValueBytes)
		}
	case "format":
		return formatSize(s, "{", args)
	case "replace":
		return len(s) + times(strings.Count(s, arg(0)), len(arg(1)))
	case "split", "rsplit", "splitlines":
		return times(len(s), wordSize)
	}
	return 0
}

// formatSize bounds a format in which every mark may stand for all of args.
func formatSize(format, mark string, args starlark.Value) int {
	return len(format) + times(strings.Count(format, mark), weight(args, 0, maxValueBytes))
}
