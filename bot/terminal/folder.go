package terminal

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A folder holds numbered attachments.
type folder struct {
	path  string // empty until a temporary one is made
	saved int
}

// save writes a new file, whose name ends in name, and returns its path.
func (f *folder) save(name string, data []byte) (path string, err error) {
	if f.path == "" {
		f.path, err = os.MkdirTemp("", "sudokubot-")
	} else {
		err = os.MkdirAll(f.path, 0o777)
	}
	if err != nil {
		return "", err
	}
	for {
		f.saved++
		path = filepath.Join(f.path, fmt.Sprintf("%03d-%s", f.saved, filepath.Base(name)))
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		return path, errors.Join(err, file.Close())
	}
}
