; One fish swallows another.
version = 1

[emitter ripple]
sprite = specks/ring
blend = add
burst = 1
life = 0.25
growth = 0:0.55 1:0.1
alpha = 0:0 0.3:0.7 1:0.2
colour = #c8f0ff

[emitter scales]
sprite = specks/shard
burst = 5
life = 0.4 0.7
speed = 80 240
drag = 4
size = 0.2 0.35
spin = -500 500
alpha = 0:1 0.7:1 1:0
colour = #ffb040

[emitter bubbles]
sprite = specks/bubble
delay = 0.12
burst = 6
life = 0.4 0.9
speed = 50 200
drag = 3.5
size = 0.3 0.7
alpha = 0:1 0.7:0.8 1:0
