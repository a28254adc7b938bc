; The chest bursts open.
version = 1

[emitter rays]
sprite = specks/starburst
blend = add
burst = 1
life = 0.7
growth = 0:0.4 0.3:1.5 1:2.2
alpha = 0:1 0.5:0.9 1:0
colour = #ffd040

[emitter coins]
sprite = prize/coin
burst = 16
rate = 40
duration = 0.6
life = 0.8 1.3
shape = ring 0 50
speed = 300 900
drag = 2.6
size = 0.6 1
angle = 0 360
spin = -400 400
growth = 0:0.5 0.3:1.1 0.8:0.9 1:0

[emitter rubies]
sprite = specks/pebble
burst = 10
life = 0.9 1.3
speed = 300 800
drag = 2.6
size = 0.6 0.9
spin = -400 400
growth = 0:0.5 0.3:1.1 0.8:0.9 1:0
colour = #ff3858

[emitter emeralds]
sprite = specks/pebble
burst = 10
life = 0.9 1.3
speed = 300 800
drag = 2.6
size = 0.6 0.9
spin = -400 400
growth = 0:0.5 0.3:1.1 0.8:0.9 1:0
colour = #30f0a8

[emitter glitter]
sprite = specks/sparkle
blend = add
rate = 40
duration = 1
life = 0.4 0.7
shape = ring 40 260
size = 0.8 1.5
growth = 0:0.2 0.3:1 1:0
colour = #fff4b0
