package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/oncepaid/oncepaid/bench/messageaudit"
)

// examples is how many violations of one invariant are shown.
const examples = 3

func printPlan(out io.Writer, p plan) {
	fmt.Fprintf(out, "Seed %d: %d sales over %.0f s, to %d replicas.\n", p.seed, p.sales, p.length.Seconds(), replicas)
	buyers := map[*scenario]int{}
	for _, b := range p.everyone() {
		buyers[b.scenario]++
	}
	for _, s := range slices.Concat([]*scenario{buysOnce, upgrades}, commonOrders, commonProducts, rareScenarios) {
		fmt.Fprintf(out, "%7d %5.1f%%  %s\n", buyers[s], 100*float64(buyers[s])/float64(p.sales), s.name)
	}
	fmt.Fprintf(out, "Of their events, %.0f%% come again under the same id and %.0f%% under another.\n\n", 100*repeatShare, 100*twinShare)
}

func (d *drill) printRun(out io.Writer, p plan, e evidence, missing int) {
	times := map[*fault]int{}
	for _, b := range slices.Concat(p.tracks...) {
		times[b.fault]++
	}
	fmt.Fprintf(out, "%7s %6s  Fault, and the deliveries, calls, mails or posts that it hit\n", "Times", "Hits")
	for _, f := range slices.Compact(slices.Concat(tracks...)) {
		fmt.Fprintf(out, "%7d %6d  %s\n", times[f], d.hits[f], f.name)
	}
	fmt.Fprintf(out, "\nWebhooks: %d events acknowledged in %d deliveries, after %d failed tries. Reconciling found %d missing.\n",
		len(e.acknowledged), d.sender.acknowledged.Load(), d.sender.refusals(), missing)
	printLedger(out, e)
	printHolders(out, e)
	printDevices(out, e.devices)
	printMessages(out, e.messages)
	fmt.Fprintf(out, "Work: %d Stripe calls; %d jobs taken up again after a crash.\n\n", len(d.shop.Stripe.Calls()), e.rescued)
}

func printLedger(out io.Writer, e evidence) {
	var payments, ours, mails int
	statuses, ids := map[string]int{}, map[string]bool{}
	for _, a := range e.accounts {
		payments, mails = payments+len(a.payments), mails+len(a.mails)
		for _, p := range a.payments {
			if statuses[p.Status]++; p.refundedByUs() {
				ours++
			}
		}
		for _, l := range a.mails {
			ids[l.id] = true
		}
	}
	fmt.Fprintf(out, "Payments for licences and upgrades: %d, of which %d granted, %d refunded (%d by Oncepaid), %d charged back; %d visible items.\n",
		payments, statuses["granted"], statuses["refunded"], ours, statuses["disputed"], len(e.items))
	fmt.Fprintf(out, "Mails: %d, of which %d repeats.\n", mails, mails-len(ids))
}

func printHolders(out io.Writer, e evidence) {
	var payments, renewals, licenses, trials int
	for _, b := range e.holders {
		payments, licenses, trials = payments+len(b.Payments), licenses+b.Stored, trials+len(b.Trials)
		for _, p := range b.Payments {
			if p.Metadata["kind"] == "renewal" {
				renewals++
			}
		}
	}
	fmt.Fprintf(out, "Buyers of other products: %d, with %d trials and %d payments, of which %d renewals; %d licences.\n",
		len(e.holders), trials, payments, renewals, licenses)
}

func printDevices(out io.Writer, records []deviceRecord) {
	replaced := 0
	for _, r := range records {
		replaced += r.Replaced
	}
	fmt.Fprintf(out, "Licences on which %d machines raced for %d places: %d, with %d replacements.\n", machines, deviceLimit, len(records), replaced)
}

func printMessages(out io.Writer, e messageaudit.Evidence) {
	accepted, ids := 0, map[string]bool{}
	for _, post := range e.Posts {
		if post.Accepted() {
			accepted, ids[post.ID] = accepted+1, true
		}
	}
	fmt.Fprintf(out, "Orders: %d. Messages: %d, in %d posts, of which %d were refused and %d were accepted again.\n",
		len(e.Orders), len(ids), len(e.Posts), len(e.Posts)-accepted, accepted-len(ids))
}

func printVerdict(out io.Writer, v verdict) {
	for _, p := range invariants {
		broken := v.violations[p]
		if len(broken) == 0 {
			fmt.Fprintf(out, "ok    %s\n", p)
			continue
		}
		fmt.Fprintf(out, "FAIL  %s: %d violations\n", p, len(broken))
		for _, violation := range broken[:min(len(broken), examples)] {
			fmt.Fprintf(out, "        %s\n", violation)
		}
	}
	fmt.Fprintf(out, "\nAll work was done %.1f s after the last fault. The target is %.0f s.\n", v.recovery.Seconds(), recoveryTarget.Seconds())
}
