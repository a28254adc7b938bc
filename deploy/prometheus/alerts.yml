# Alert rules for Reefcade cabinets. docs/fleet.md says what to do about each.
groups:
  - name: reefcade
    rules:
      # It was stopped, its game loop has not reported, or it was heard today and is gone. The last
      # goes by the PC, so that a cabinet that is given a new name does not count as lost.
      - alert: ReefcadeDown
        expr: |
          reefcade_up == 0
          or time() - reefcade_heartbeat_timestamp_seconds > 120
          or (max_over_time(reefcade_up[1d]) unless on (job, instance) reefcade_up)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.machine }} is down"

      - alert: ReefcadeHalted
        expr: reefcade_halted == 1 and reefcade_up == 1
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "A fault has stopped play at {{ $labels.machine }}"

      - alert: ReefcadeDispenserJammed
        expr: reefcade_fault{code="E41"} == 1
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "The tickets at seat {{ $labels.seat }} of {{ $labels.machine }} are out or jammed"

      # E42 shows for only 15 s after a tug at a strip.
      - alert: ReefcadePartFailed
        expr: reefcade_fault{code=~"E42|E43|E44|E47"} == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "Seat {{ $labels.seat }} of {{ $labels.machine }} has a faulty part: {{ $labels.code }}"

      - alert: ReefcadeSeatEarnsNothing
        expr: |
          increase(reefcade_coins_total[1d]) == 0
          and reefcade_seat_in_use
          and ignoring (seat) sum without (seat) (increase(reefcade_coins_total[1d])) >= 100
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "Seat {{ $labels.seat }} of {{ $labels.machine }} earns nothing, and the others do"

      # E20 is the loss of the crypto board.
      - alert: ReefcadeLinkFailing
        expr: |
          increase(reefcade_link_errors_total[15m]) > 0.01 * increase(reefcade_link_frames_total[15m])
          or increase(reefcade_link_reconnects_total[15m]) > 2.5
          or sum without (code) (increase(reefcade_faults_total{code="E20"}[15m])) > 2.5
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A board's cable is failing at {{ $labels.machine }}"
