package org.jamoparser.train.doctor;

import java.lang.reflect.Proxy;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.cpu.CpuBackend;

/** Makes {@code cpu} back ends with one method replaced. */
public final class Faulty {
  private Faulty() {}

  /** What happens in place of a call. */
  public interface Fault {
    Object run(Backend sound, Object[] arguments, Call original) throws Exception;
  }

  public interface Call {
    Object proceed() throws Exception;
  }

  public static Backend with(String name, Fault fault) {
    Backend sound = new CpuBackend(1);
    return (Backend)
        Proxy.newProxyInstance(
            Backend.class.getClassLoader(),
            new Class<?>[] {Backend.class},
            (proxy, method, arguments) -> {
              Call original = () -> method.invoke(sound, arguments);
              return method.getName().equals(name)
                  ? fault.run(sound, arguments, original)
                  : original.proceed();
            });
  }
}
