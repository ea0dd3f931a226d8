package cli

import (
	"slices"

	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
)

// drillsOfFlag has the flags that only some drills use.
var drillsOfFlag = map[string][]train.Drill{
	"only":          {train.DrillStrategy, train.DrillIndices},
	"deal":          {train.DrillCount},
	"card-time":     {train.DrillCount},
	"ramp":          {train.DrillTrueCount},
	"count":         {train.DrillCount, train.DrillTrueCount, train.DrillIndices},
	"deck-estimate": {train.DrillTrueCount, train.DrillIndices},
	"rounding":      {train.DrillTrueCount, train.DrillIndices},
}

// foreignTo reports whether a drill has no use for a flag. The menu uses them all.
func foreignTo(drill train.Drill, flag *pflag.Flag) bool {
	drills := drillsOfFlag[flag.Name]
	return drill != 0 && drills != nil && !slices.Contains(drills, drill)
}

func refuseForeignFlags(drill train.Drill, f trainFlags) (err error) {
	f.set.Visit(func(flag *pflag.Flag) {
		if err != nil || !foreignTo(drill, flag) {
			return
		}
		var names []string
		for _, other := range drillsOfFlag[flag.Name] {
			names = append(names, "train "+other.String())
		}
		err = fault.Input("--%s does not apply to the %s drill", flag.Name, drill).WithHint("leave it out, or use it with %s", text.List(names, "or"))
	})
	if err == nil && drill == train.DrillCount && f.cardTime.given && f.deal.value == train.DealCountdown {
		return fault.Input("--card-time does not apply to a countdown, where you set the pace").WithHint("leave it out")
	}
	return err
}
