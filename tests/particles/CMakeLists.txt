reef_test(particles USES particles)
