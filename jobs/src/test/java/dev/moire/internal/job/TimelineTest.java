package dev.moire.internal.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.clip.FrameNames;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimelineTest {
  @ParameterizedTest
  @CsvSource({"4, PERIODIC, 3, 0.75", "5, ONCE, 4, 1", "5, ONCE, 1, 0.25", "1, ONCE, 0, 0"})
  void onlyAnAnimationThatIsNotPeriodicReachesTimeOne(
      int frames, Timeline.Course course, int number, float time) {
    assertThat(new Timeline(frames, 25, course).time(number)).isEqualTo(time);
  }

  @ParameterizedTest
  @CsvSource({
    "f%03d.png, 60, f007.png",
    "100%-%d.png, 60, 100%-7.png",
    "a.b.png, 60, a.b-0007.png",
    "f.png, 10001, f-00007.png"
  })
  void framesAreNumberedWhereTheNameSaysOrBeforeItsExtension(
      String name, int frames, String seventh) {
    assertThat(FrameNames.of(name, frames).name(7)).isEqualTo(seventh);
  }
}
