package backup

import "time"

const (
	// archiveFormat is the version of the manifest, and of how the archive is laid out.
	archiveFormat = 1

	maxFiles         = 200_000
	maxBytes         = 64 << 30
	maxManifestBytes = 64 << 20
)

// A manifest marks an archive as a backup and lists its files. A zip archive's own
// checksums cover neither the names nor the list.
type manifest struct {
	Format  int            `json:"format"`
	Created time.Time      `json:"created"`
	Files   []manifestFile `json:"files"`
}

type manifestFile struct {
	Name   string `json:"name"`
	Size   int64  `json:"size"`
	SHA256 string `json:"sha256"`
}
