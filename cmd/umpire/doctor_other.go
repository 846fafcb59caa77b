//go:build !linux

package main

import "errors"

func examineVolume(string) (volume, error) { return volume{}, errors.New("it is only read on Linux") }
