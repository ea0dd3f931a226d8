package main

import (
	"fmt"
	"path/filepath"
)

const packageConfig = "internal/dev/release/nfpm.yaml"

// writePackages has nfpm pack the stage as a .deb and an .rpm.
func (r release) writePackages(name, arch string) error {
	env := []string{"STAGE=" + r.stage, "ARCH=" + arch, "VERSION=" + r.version, fmt.Sprint("SOURCE_DATE_EPOCH=", r.date.Unix())}
	for _, suffix := range []string{".deb", ".rpm"} {
		err := goCommand(env, "tool", "-modfile=tools/go.mod", "nfpm", "package", "--config", packageConfig, "--target", filepath.Join(dist, name+suffix))
		if err != nil {
			return err
		}
	}
	return nil
}
