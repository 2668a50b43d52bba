package org.jamoparser.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.jamoparser.internal.cpu.Kernels;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.backend.BackendProvider;
import org.jamoparser.train.backend.Nvidia;
import org.jamoparser.train.discovery.Backends;
import org.jamoparser.train.doctor.Doctor;
import picocli.CommandLine.Option;

/** Describes the machine, then compares every operation of a back end with the plain loops. */
final class DoctorCommand extends Subcommand {
  /** Enough to show work that is shared out wrongly. */
  private static final int MAX_THREADS = 2;

  @Option(
      names = "--backend",
      paramLabel = "NAME",
      description = "cpu (the default), dl4j-cpu, dl4j-cuda or cudnn.")
  private String name = BackendKind.CPU.toString();

  @Override
  int run() throws IOException {
    describeMachine();
    BackendKind kind = BackendKind.named(name);
    BackendBuild.refresh(kind);
    BackendProvider provider = Backends.provider(kind);
    int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    try (Backend backend = provider.open(threads)) {
      show("backend", name);
      provider.versions().forEach(this::show);
      println("");
      Doctor.full()
          .check(
              backend,
              passed ->
                  show(
                      passed.operation(),
                      "ok  %,10d values, largest error %.1e"
                          .formatted(passed.values(), passed.error())));
    }
    println("\n%s agrees with the plain CPU loops within %.0e".formatted(name, Doctor.TOLERANCE));
    return 0;
  }

  private void describeMachine() {
    Runtime runtime = Runtime.getRuntime();
    show("JVM", System.getProperty("java.vm.name") + " " + Runtime.version());
    show(
        "machine",
        "%s %s, %d processors, %d MB of heap"
            .formatted(
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                runtime.availableProcessors(),
                runtime.maxMemory() >> 20));
    int lanes = Kernels.fastest().lanes();
    show("vector width", lanes > 1 ? lanes * Float.SIZE + " bits" : "none (plain loops)");
    Nvidia nvidia = Nvidia.detect();
    show("NVIDIA driver", nvidia.driver() == null ? "none" : nvidia.driver());
    nvidia.cards().forEach(card -> show("card", card.toString()));
  }

  private void show(String label, String value) {
    try {
      println("%-16s%s".formatted(label + " ", value));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
