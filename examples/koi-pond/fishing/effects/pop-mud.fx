; A ball of mud is shot down.
version = 1

[emitter clods]
sprite = specks/pebble
burst = 12
life = 0.35 0.6
speed = 200 480
drag = 5
size = 0.6 1.2
angle = 0 360
growth = 0:1 1:0.3
colour = #b88040
