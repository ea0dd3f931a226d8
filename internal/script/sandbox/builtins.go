package sandbox

import (
	"cmp"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// cheap lists the built-in functions and methods that neither build much nor look inside values.
var cheap = []string{"abs", "append", "bool", "chr", "float", "hasattr", "len", "ord", "type"}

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
	outer := starlark.NewBuiltin(inner.Name(), func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		return g.call(inner, args, kwargs)
	})
	if inner.Receiver() != nil {
		return outer.BindReceiver(inner.Receiver())
	}
	return outer
}

// wrapGiven puts a host's built-in function under guard, as it may quote its
// arguments in an error. It leaves any other value as it is.
func (g *guard) wrapGiven(v starlark.Value) starlark.Value {
	inner, ok := v.(*starlark.Builtin)
	if !ok {
		return v
	}
	return starlark.NewBuiltin(inner.Name(), func(t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		for _, arg := range allArguments(args, kwargs) {
			if err := g.weighQuoted(arg); err != nil {
				return nil, err
			}
		}
		return inner.CallInternal(t, args, kwargs)
	})
}

func allArguments(args starlark.Tuple, kwargs []starlark.Tuple) starlark.Tuple {
	args = slices.Clip(args)
	for _, kwarg := range kwargs {
		args = append(args, kwarg[1])
	}
	return args
}

// call runs one of Starlark's own functions or methods within the limits.
func (g *guard) call(fn *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	read, err := g.allowCall(fn, args, kwargs)
	if err != nil {
		return nil, err
	}
	large := read+ownSize(fn.Receiver()) > smallBytes
	if large {
		if err := g.enterSlowStep(); err != nil {
			return nil, err
		}
	}
	result, err := g.run(fn, args, kwargs, large)
	if err = cmp.Or(err, g.checkTime()); err != nil {
		return nil, err
	}
	return g.chargeResult(fn.Name(), result)
}

// chargeResult charges for what a built-in function has returned.
func (g *guard) chargeResult(name string, result starlark.Value) (starlark.Value, error) {
	switch name {
	case "getattr":
		return g.wrap(result), nil
	case "range":
		if n := starlark.Len(result); n < 0 || n > maxRange {
			return nil, errRange
		}
		return result, nil
	case "get", "pop", "popitem", "setdefault", "min", "max", "clear": // These build nothing.
		return result, nil
	}
	return g.chargeBuilt(result)
}

// allowCall refuses a call that would build or read too much, before it starts.
// It returns about how many bytes of its arguments the call will read.
func (g *guard) allowCall(fn *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (read int, _ error) {
	all := allArguments(args, kwargs)
	if s, ok := fn.Receiver().(starlark.String); ok {
		return 0, g.charge(stringMethodSize(fn.Name(), string(s), all))
	}
	size := 0
	switch fn.Name() {
	case "clear":
		g.hidden.followRoom(fn.Receiver())
	case "pop", "popitem", "remove", "discard":
		if starlark.Len(fn.Receiver())%1024 == 0 { // Now and then is enough to see how large it has been.
			g.hidden.followRoom(fn.Receiver())
		}
	case "print", "fail": // A separator is written between each two arguments.
		for _, separator := range all[len(args):] {
			size += times(ownSize(separator), max(0, len(args)-2))
		}
	}
	for _, arg := range all {
		switch fn.Name() {
		case "list", "tuple", "reversed", "extend":
			size += listSize(arg)
		case "enumerate", "zip":
			size += times(listSize(arg), 4)
		case "set", "dict", "update", "union", "symmetric_difference":
			size += times(listSize(arg), entrySize/wordSize) + weight(arg, 0, maxValueBytes)
		case "sorted", "bytes":
			size += weight(arg, 0, maxValueBytes)
		case "str", "print", "fail":
			size += printedWeight(arg)
		case "repr":
			size += quotedWeight(arg)
		case "int":
			if s, ok := arg.(starlark.String); ok && len(s) > maxNumberBits {
				return 0, errNumber
			}
		default:
			n, err := g.weigh(arg)
			if err != nil {
				return 0, err
			}
			read += n
		}
		if size > maxValueBytes {
			break
		}
	}
	return read + size, g.charge(size)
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
	size := weight(args, 0, maxValueBytes)
	marks := strings.Count(format, mark)
	if times(marks, size) > smallBytes && size <= maxValueBytes {
		size = max(size, writtenSize(args, maxValueBytes))
	}
	return len(format) + times(marks, size)
}
