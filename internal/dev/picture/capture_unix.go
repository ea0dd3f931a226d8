//go:build unix

package main

import (
	"time"

	"github.com/twentyone-cli/twentyone/internal/config"
)

// shoot films the steps at quick pace. It keeps the game's data under scratch.
func shoot(binary, scratch string) (*film, error) {
	waits, err := waitingScreens(binary, scratch)
	if err != nil {
		return nil, err
	}
	game, err := sit(binary, scratch, config.PaceQuick)
	if err != nil {
		return nil, err
	}
	defer game.leave()
	f := &film{fingerprint: fingerprint(waits)}
	for i, step := range steps {
		// The motion is over once the screen is as it is without any.
		frames, err := game.press(step.key, func() bool { return *game.screen() == *waits[i] })
		if err != nil {
			return nil, err
		}
		for _, shown := range frames {
			f.frames = append(f.frames, frame{shown.screen, f.length + shown.at - frames[0].at})
		}
		if i == stillStep {
			f.still = len(f.frames) - 1
		}
		f.length = f.frames[len(f.frames)-1].at + step.hold
		// The game drops a key that comes on the heels of a motion.
		time.Sleep(step.hold / 2)
	}
	return f, nil
}

// waitingScreens plays the steps with no motion, and returns the screen after each.
func waitingScreens(binary, scratch string) ([]*screen, error) {
	game, err := sit(binary, scratch, config.PaceInstant)
	if err != nil {
		return nil, err
	}
	defer game.leave()
	var waits []*screen
	for _, step := range steps {
		if _, err := game.press(step.key, func() bool { return game.shows(step.until) }); err != nil {
			return nil, err
		}
		waits = append(waits, game.screen())
	}
	return waits, nil
}
