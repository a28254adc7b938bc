# For promtool: each alert fires for the cabinet that is ill, and not for the one that is well.
rule_files: [../../deploy/prometheus/alerts.yml]
evaluation_interval: 1m
tests:
  - interval: 1m
    input_series:
      - {series: 'reefcade_up{instance="a",machine="well"}', values: 1x20}
      - {series: 'reefcade_heartbeat_timestamp_seconds{instance="a",machine="well"}', values: 0+60x20}
      - {series: 'reefcade_up{instance="a",machine="its old name"}', values: 1 1 stale}
      - {series: 'reefcade_up{instance="b",machine="stopped"}', values: 1 1 0x18}
      - {series: 'reefcade_up{instance="c",machine="hung"}', values: 1x20}
      - {series: 'reefcade_heartbeat_timestamp_seconds{instance="c",machine="hung"}', values: 0 60x19}
      - {series: 'reefcade_up{instance="d",machine="off"}', values: 1 1 stale}
      - {series: 'reefcade_up{instance="e",machine="halted"}', values: 1x20}
      - {series: 'reefcade_halted{instance="e",machine="halted"}', values: 0 1x19}
      - {series: 'reefcade_halted{instance="a",machine="well"}', values: 0x20}
    alert_rule_test:
      - {eval_time: 3m, alertname: ReefcadeDown, exp_alerts: []}
      - eval_time: 10m
        alertname: ReefcadeDown
        exp_alerts:
          - exp_labels: {severity: critical, instance: b, machine: stopped}
            exp_annotations: {summary: stopped is down}
          - exp_labels: {severity: critical, instance: c, machine: hung}
            exp_annotations: {summary: hung is down}
          - exp_labels: {severity: critical, instance: d, machine: "off"}
            exp_annotations: {summary: off is down}
      - eval_time: 10m
        alertname: ReefcadeHalted
        exp_alerts:
          - exp_labels: {severity: critical, instance: e, machine: halted}
            exp_annotations: {summary: A fault has stopped play at halted}

  - interval: 1m
    input_series:
      - {series: 'reefcade_fault{machine="pier",code="E41",seat="1"}', values: 0x6}
      - {series: 'reefcade_fault{machine="pier",code="E41",seat="2"}', values: 0 1 1 1 0 0}
      - {series: 'reefcade_fault{machine="pier",code="E51",seat="0"}', values: 1x6}
      - {series: 'reefcade_fault{machine="pier",code="E42",seat="3"}', values: 0 1x5}
      - {series: 'reefcade_fault{machine="pier",code="E42",seat="4"}', values: 0 0 0 1 0 0}
    alert_rule_test:
      - eval_time: 3m
        alertname: ReefcadePartFailed
        exp_alerts:
          - exp_labels: {severity: critical, machine: pier, code: E42, seat: 3}
            exp_annotations: {summary: "Seat 3 of pier has a faulty part: E42"}
      - eval_time: 3m
        alertname: ReefcadeDispenserJammed
        exp_alerts:
          - exp_labels: {severity: warning, machine: pier, code: E41, seat: 2}
            exp_annotations: {summary: The tickets at seat 2 of pier are out or jammed}
      - {eval_time: 5m, alertname: ReefcadeDispenserJammed, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'reefcade_coins_total{machine="busy",seat="1"}', values: 0+2x150}
      - {series: 'reefcade_coins_total{machine="busy",seat="2"}', values: 40x150}
      - {series: 'reefcade_coins_total{machine="busy",seat="3"}', values: 40x150}
      - {series: 'reefcade_seat_in_use{machine="busy",seat="1"}', values: 1x150}
      - {series: 'reefcade_seat_in_use{machine="busy",seat="2"}', values: 1x150}
      - {series: 'reefcade_coins_total{machine="quiet",seat="1"}', values: 0+0.1x150}
      - {series: 'reefcade_coins_total{machine="quiet",seat="2"}', values: 40x150}
      - {series: 'reefcade_seat_in_use{machine="quiet",seat="2"}', values: 1x150}
    alert_rule_test:
      - eval_time: 150m
        alertname: ReefcadeSeatEarnsNothing
        exp_alerts:
          - exp_labels: {severity: warning, machine: busy, seat: 2}
            exp_annotations: {summary: "Seat 2 of busy earns nothing, and the others do"}

  - interval: 1m
    input_series:
      - {series: 'reefcade_link_frames_total{machine="well"}', values: 0+3000x20}
      - {series: 'reefcade_link_errors_total{machine="well"}', values: 0+1x20}
      - {series: 'reefcade_link_reconnects_total{machine="well"}', values: 0x8 1x12}
      - {series: 'reefcade_link_frames_total{machine="noisy"}', values: 0+3000x20}
      - {series: 'reefcade_link_errors_total{machine="noisy"}', values: 0+90x20}
      - {series: 'reefcade_link_reconnects_total{machine="loose"}', values: 0+1x20}
      - {series: 'reefcade_faults_total{machine="crypto",code="E20"}', values: 0+1x20}
    alert_rule_test:
      - eval_time: 20m
        alertname: ReefcadeLinkFailing
        exp_alerts:
          - exp_labels: {severity: warning, machine: noisy}
            exp_annotations: {summary: A board's cable is failing at noisy}
          - exp_labels: {severity: warning, machine: loose}
            exp_annotations: {summary: A board's cable is failing at loose}
          - exp_labels: {severity: warning, machine: crypto}
            exp_annotations: {summary: A board's cable is failing at crypto}
